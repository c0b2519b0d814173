package ghostlight.store;

import ghostlight.model.Edit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A store's files before and after a plan, in memory. */
public final class Planned {
    private Planned() {}

    /** The files once the plan for those edits is carried out. */
    public static Map<String, String> after(FileStore store, Map<String, String> files, List<Edit> edits) {
        Plan plan = store.plan(edits, name -> Optional.ofNullable(files.get(name)));
        Map<String, String> result = new TreeMap<>(files);
        plan.splices().forEach(splice -> result.putIfAbsent(splice.file(), ""));
        result.replaceAll((name, text) -> Splices.apply(
                text,
                plan.splices().stream()
                        .filter(splice -> splice.file().equals(name))
                        .toList()));
        plan.removals().forEach(removal -> result.remove(removal.file()));
        return result;
    }

    /** A tilde stands for a line end, so that a case fits on one line. */
    public static String lines(String text) {
        return text.replace('~', '\n');
    }
}
