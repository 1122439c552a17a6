export { id } from './id.js';
export { zh } from './zh.js';
