import { expose } from 'comlink';
import think, { speak } from '../../tables/think';

expose({ think, speak });
