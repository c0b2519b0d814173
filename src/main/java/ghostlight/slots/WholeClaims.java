package ghostlight.slots;

import ghostlight.language.Masking;
import ghostlight.model.Claim;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.model.SlotKey;

/** Claims for memories in which no engine found one, named and valued by their own words. */
final class WholeClaims {
    private static final int LONGEST_LABEL = 120;

    private WholeClaims() {}

    static Claim of(Memory memory) {
        String label = Excerpts.shorten(Masking.of(memory), LONGEST_LABEL);
        return Claim.whole(memory, new SlotKey("memory/" + memory.id(), label), label);
    }
}
