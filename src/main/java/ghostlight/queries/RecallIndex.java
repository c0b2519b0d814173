package ghostlight.queries;

import ghostlight.model.Analysis;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Recall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the memories behind what a transcript recalls: by id, or by file and words. */
final class RecallIndex {
    private static final int SHORTEST_TEXT = 6;

    private final Analysis analysis;
    private final Map<String, List<Memory>> byFileName = new HashMap<>();
    private final Map<Recall, List<Memory>> found = new HashMap<>();

    RecallIndex(Analysis analysis) {
        this.analysis = analysis;
    }

    private void indexFiles() {
        for (Memory memory : analysis.memories()) {
            if (memory.form() != Form.HEADING && memory.text().length() >= SHORTEST_TEXT) {
                byFileName
                        .computeIfAbsent(nameOf(memory.place().file()), unused -> new ArrayList<>())
                        .add(memory);
            }
        }
    }

    List<Memory> memoriesOf(Recall recall) {
        if (recall.memoryId() != null) {
            return analysis.findMemory(recall.memoryId()).stream().toList();
        }
        return found.computeIfAbsent(recall, unused -> Recalled.among(candidates(recall), recall));
    }

    /** Text that a plugin injects names no file, so it is looked for among the memories that hold a slot. */
    private List<Memory> candidates(Recall recall) {
        if (recall.file() == null) {
            return analysis.slots().stream()
                    .flatMap(slot -> slot.memoryIds().stream())
                    .map(analysis::memory)
                    .toList();
        }
        if (byFileName.isEmpty()) {
            indexFiles();
        }
        return byFileName.getOrDefault(nameOf(recall.file()), List.of());
    }

    private static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
