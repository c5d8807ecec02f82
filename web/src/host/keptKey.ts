const STORED = "host key";

export const keptKey = () => localStorage.getItem(STORED);

export const keepKey = (key: string) => localStorage.setItem(STORED, key);
