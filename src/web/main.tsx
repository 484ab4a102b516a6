import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { settings } from './shell/settings.ts';
import { keepOffline } from './shell/updates.ts';
import { loadWords } from './shell/words.ts';
import './styles/index.css';

const night = matchMedia('(prefers-color-scheme: dark)');

function dress(): void {
  const { lang, theme } = settings.get();
  document.documentElement.lang = lang;
  document.documentElement.dataset.theme = theme !== 'system' ? theme : night.matches ? 'dark' : 'light';
}

dress();
settings.subscribe(dress);
night.addEventListener('change', dress);
if (import.meta.env.PROD) keepOffline();
// The page takes it away in a browser that is too old.
const root = document.getElementById('app');
if (root) void loadWords(settings.get().lang).then(() => createRoot(root).render(<App />));
