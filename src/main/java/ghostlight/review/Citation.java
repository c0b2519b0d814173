package ghostlight.review;

import ghostlight.model.Keys;
import ghostlight.model.Memory;

/**
 * Names a memory as it read when an answer was checked.
 *
 * @param content a hash of its scope, file and text
 */
record Citation(String id, String content) {
    static Citation of(Memory memory) {
        return new Citation(memory.id(), contentOf(memory, memory.text()));
    }

    /** The content that the memory would have with this text. */
    static String contentOf(Memory memory, String text) {
        return Keys.of("", memory.scope(), memory.place().file(), text);
    }

    String key() {
        return Keys.of("", id, content);
    }
}
