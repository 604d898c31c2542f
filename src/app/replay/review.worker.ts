import { serveReviews } from 'bgio-fathom/replay';

serveReviews();
