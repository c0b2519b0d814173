package ghostlight.store.markdown;

import ghostlight.model.Form;
import org.jspecify.annotations.Nullable;

/**
 * A place where new memories can go: right after a line.
 *
 * @param offset the end of that line, or 0 at the top of the file
 * @param above the form of the memory that ends there; null at the top of the file
 * @param depth how many steps of a draft's trail already stand above it
 * @param level that of the nearest heading above
 * @param margin what a line needs before it to stand under the item there
 * @param opensSections whether a new heading can go here without taking in what follows
 */
record Spot(int offset, @Nullable Form above, int depth, int level, String margin, boolean opensSections) {}
