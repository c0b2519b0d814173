package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import java.nio.file.Path;
import java.util.List;

/** Something that Mem0's payloads can be read from, and that only its SDK may change. */
interface Mem0Source {
    record Item(String id, Place place, ObjectNode payload) {}

    record Items(List<Item> items, List<Message> warnings) {}

    StoreInfo info();

    /** The file that changes when the items do. */
    Path file();

    /** Whether it is only a copy, which no later change reaches. */
    boolean isExport();

    /** The folders in which its application may keep the history. */
    List<Path> neighbourhood();

    Items read(Progress progress);
}
