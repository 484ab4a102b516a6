import { barY, dot, line, type Markish, type PlotOptions, plot, ruleY } from '@observablehq/plot';
import type { Language } from '../engine/index.ts';
import { WORDS } from '../locales/index.ts';
import type { ChartText, Series } from '../text/balance/index.ts';

/** It fits a phone at full size, and is scaled from there. */
const FRAME = { width: 320, height: 180, marginTop: 10, marginRight: 10, marginBottom: 36, marginLeft: 42 };
const TICKS = 5;

/** The style sheet gives each its colour. */
export function seriesClass(set: number | undefined): string {
  return set === undefined ? 'series-standard' : `series-${set}`;
}

/** Dashes and dots tell the series apart without colour. */
function lineMarks({ set, points }: Series): Markish {
  const options = { x: 'x', y: 'y', className: seriesClass(set) };
  if (set === undefined) return line(points, { ...options, strokeWidth: 2, strokeDasharray: '4 3' });
  const fill = set === 0 ? 'currentColor' : 'var(--surface)';
  return [
    line(points, { ...options, strokeWidth: 2 }),
    dot(points, { ...options, r: 2.4, stroke: 'currentColor', fill }),
  ];
}

function barMarks({ set, points }: Series, place: number): Markish {
  return barY(points, { fx: 'x', x: () => place, y: 'y', className: seriesClass(set) });
}

function layoutOf({ kind, axis, series }: ChartText): PlotOptions {
  const label = { label: axis, labelAnchor: 'center', labelArrow: 'none', tickFormat: 'd' } as const;
  const floor = ruleY([0], { strokeOpacity: 0.4 });
  if (kind === 'bars') {
    const fx = { ...label, axis: 'bottom', padding: 0.25 } as const;
    return { fx, x: { axis: null, padding: 0.08 }, marks: [floor, ...series.map(barMarks)] };
  }
  const levels = series[0]?.points.map(({ x }) => x) ?? [];
  const ticks = levels.length > 12 ? levels.filter((level) => level % 2 === 1) : levels;
  return { x: { ...label, ticks, inset: 6 }, marks: [floor, ...series.map(lineMarks)] };
}

export function drawChart(document: Document, chart: ChartText, lang: Language): Element {
  const { number, percentage } = WORDS[lang].units;
  const { unit, series, description } = chart;
  const top = unit === 'chance' ? 1 : Math.max(1, ...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const svg = plot({
    document,
    ...FRAME,
    ...layoutOf(chart),
    className: 'balance-plot',
    y: {
      domain: [0, top],
      nice: unit === 'mean' && TICKS,
      grid: true,
      label: null,
      ticks: unit === 'level' ? top : TICKS,
      tickFormat: (value: number) => (unit === 'chance' ? percentage(value * 100) : number(value)),
    },
  });
  // Plot labels its inner groups, which have no role: a screen reader gets one image and its description instead.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.querySelector('style')?.remove();
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', description);
  return svg;
}
