import { createContext } from "preact";

/** Put round the prompt by a table that holds an unconfirmed move, so that its buttons ask first. */
export const HasPlan = createContext(false);
