import { expose } from 'comlink';
import think from '../../tables/think';

expose(think);
