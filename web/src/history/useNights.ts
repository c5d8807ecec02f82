import type { Nights } from "#schema";
import { useAnswer } from "../useAnswer";

/** A hand does not name its night, so this asks for the page of nights that starts with it. */
export function useNightsFrom(hand: number | undefined): Nights | undefined {
  return useAnswer<Nights>(`history/nights${hand ? `?before=${hand + 1}` : ""}`).answer;
}
