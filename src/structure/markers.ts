export * from '../text/markers.js';
