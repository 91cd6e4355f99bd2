/** The class of running text. Style sheets write it as `.theme-prose`, which the build replaces. */
export const PROSE = "md-typeset";
