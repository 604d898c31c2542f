/** What a guide is made of. A game has one part, and each expansion adds its own. */
import type { ReactNode } from 'react';
import type { Text } from '../../text/phrase';

/** A paragraph, a list whose items may have a picture, or a picture with its caption. */
export type GuideBlock =
  | Text
  | { list: readonly (Text | readonly [icon: ReactNode, text: Text])[] }
  | { picture: ReactNode; caption: Text };

export interface GuideSection {
  id: string;
  title: Text;
  blocks: readonly GuideBlock[];
}

/** One entry of the list of cards. */
export interface GuideCard {
  group: Text;
  name: Text;
  /** All else that a search finds it by. */
  text: Text;
  face: ReactNode;
}

export interface GuidePart<Prompt> {
  /** The files of messages that a locale must load for it. */
  files?: readonly string[];
  sections: readonly GuideSection[];
  cards?: readonly GuideCard[];
  /** The id of the section that explains a prompt. A later part is asked first. */
  sectionFor?(prompt: Prompt): string | undefined;
}

/** Fetches an expansion's part, so that it too stays out of the board's bundle. */
export type LoadGuidePart<Prompt> = () => Promise<GuidePart<Prompt>>;
