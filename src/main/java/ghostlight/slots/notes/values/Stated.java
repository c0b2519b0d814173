package ghostlight.slots.notes.values;

import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.SlotKey;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.time.Instant;

/** A statement, and the entry that makes it. */
record Stated(Entry entry, Statement statement) {
    Value value() {
        return statement.value();
    }

    boolean ends() {
        return statement.mode() == Statement.Mode.ENDS;
    }

    boolean tellsOfChange() {
        return statement.tellsOfChange() && !entry.isRetired();
    }

    boolean agreesWith(Stated other) {
        return ends() == other.ends() && value().agreesWith(other.value());
    }

    /** It names the other's value as the one that went. */
    boolean namesAsFormer(Stated other) {
        Value former = ends() ? value() : statement.former();
        return former != null && !other.ends() && former.agreesWith(other.value());
    }

    Instant instant() {
        Dated time = entry.time();
        return time == null ? Instant.MIN : time.instant();
    }

    /** @param value the spelling that its slot uses for this value */
    Claim claim(SlotKey slot, String value) {
        Value former = statement.former();
        return new Claim(
                entry.id(),
                statement.span(),
                slot,
                value,
                value().span(),
                former == null ? null : former.text(),
                ends(),
                entry.time());
    }
}
