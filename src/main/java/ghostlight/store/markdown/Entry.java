package ghostlight.store.markdown;

import ghostlight.model.Memory;
import ghostlight.model.Span;
import java.util.List;

/**
 * A memory and where its parts lie in {@link Lines#text()}.
 *
 * @param words what a rewrite replaces
 * @param start where its first marker comment starts; without one, where its own source starts
 * @param stamps the dates in its annotations that say when it was observed
 */
record Entry(Memory memory, Block block, Span words, int start, List<Span> stamps) {}
