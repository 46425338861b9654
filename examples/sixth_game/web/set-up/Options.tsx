/** The page plays with the default options. */
export const Options = () => null;
