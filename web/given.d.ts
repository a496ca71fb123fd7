// The module that src/server/assets.rs writes.

import type { Label } from "./protocol.js";

type Words = { ko: string; en: string };
type Range = { name: string; count: number; hasZero: boolean };

export const VERSION: string;
export const LABELS: Record<Label, Words>;
export const LEVELS: { name: string; label: Words }[];
export const RANGES: [Range, ...Range[]];
