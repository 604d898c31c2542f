/** A server component, which may use a part as it is. */
import { FINSPAN_CARDS } from 'bgio-fathom/finspan';
import { FinspanCard } from 'bgio-fathom/finspan/react';

export default function Page() {
  return <FinspanCard card={FINSPAN_CARDS[0]} />;
}
