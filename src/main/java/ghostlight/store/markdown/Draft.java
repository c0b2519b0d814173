package ghostlight.store.markdown;

import ghostlight.model.Dated;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A memory before it has an id.
 *
 * @param parent the index of the draft that it stands under; -1 if none
 * @param headingTime the date that its own heading, or one above it, gives
 */
record Draft(
        String text,
        Block block,
        Annotations annotations,
        int parent,
        List<String> trail,
        @Nullable Dated headingTime) {}
