import { expose } from 'comlink';
import think from '../../server/think';

expose(think);
