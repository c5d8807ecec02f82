import type { Nights } from "#schema";
import { useAnswer } from "../useAnswer";

/** The page of nights that starts with this hand's, since a hand does not name its night. */
export function useNightsFrom(hand: number | undefined): Nights | undefined {
  return useAnswer<Nights>(`history/nights${hand ? `?before=${hand + 1}` : ""}`).answer;
}
