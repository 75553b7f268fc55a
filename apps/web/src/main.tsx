import { createRoot } from 'react-dom/client';
import { Entrance } from './session/entrance.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(<Entrance />);
