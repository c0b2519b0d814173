package ghostlight.slots;

import ghostlight.model.Claim;
import ghostlight.model.Memory;
import ghostlight.model.SlotKey;

/** Claims for memories in which no engine found one, named and valued by their own words. */
final class WholeClaims {
    private static final int LONGEST_LABEL = 60;

    private WholeClaims() {}

    static Claim of(Memory memory) {
        String label = shorten(memory.text());
        return Claim.whole(memory, new SlotKey("memory/" + memory.id(), label), label);
    }

    static String shorten(String text) {
        String line = text.strip().replace('\n', ' ').replace("\r", "");
        if (line.codePointCount(0, line.length()) <= LONGEST_LABEL) {
            return line;
        }
        return line.substring(0, line.offsetByCodePoints(0, LONGEST_LABEL - 1)).stripTrailing() + "…";
    }
}
