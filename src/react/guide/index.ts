/** What both games' guides are built from. It is apart from the kit's index, which boards import. */
export { Guide, usePictureOptions, type GuideOptions } from './guide';
export type { GuideCard, GuidePart, GuideSection } from './part';
