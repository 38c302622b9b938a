declare const RELEASE: string;
declare const FILES: Record<string, string>;
declare const TYPES: Record<string, string>;
