import { useEffect } from "preact/hooks";

const USUAL = document.title;

/** Says something in the browser's tab, which a stream does not show. */
export function useTitle(notice?: string) {
  useEffect(() => {
    document.title = notice || USUAL;
  }, [notice]);
}
