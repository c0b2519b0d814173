package ghostlight.drawing;

import ghostlight.model.Slot;
import java.util.List;

/** Something in a picture that can be pointed at. */
public interface Part {
    /** What to say about it: a heading, then details. Secrets are masked. */
    List<String> describe();

    /** The slot that it belongs to. */
    Slot slot();

    /** False for a stand-in for several parts: pointing at it zooms in. */
    default boolean selectable() {
        return true;
    }
}
