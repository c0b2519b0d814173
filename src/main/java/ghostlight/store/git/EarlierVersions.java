package ghostlight.store.git;

import ghostlight.model.Dated;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.store.MemoryIds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The lines that a host rewrote in its commits, as retired memories, so that timelines reach back before the first audit. */
final class EarlierVersions {
    private static final Pattern MARKER = Pattern.compile("^\\s*+(?:[-*+]|\\d{1,9}[.)]) ++");

    private EarlierVersions() {}

    static List<Memory> of(List<Memory> live, LineHistory history) {
        Map<List<String>, Memory> byLine = new HashMap<>();
        live.stream()
                .filter(memory -> memory.form() != Form.FIELD)
                .forEach(memory ->
                        byLine.putIfAbsent(List.of(memory.place().file(), LineHistory.essence(memory.text())), memory));
        List<Memory> earlier = new ArrayList<>();
        for (LineHistory.Change change : history.changes()) {
            Patch.Rewrite rewrite = change.rewrite();
            Memory newer = byLine.remove(List.of(rewrite.file(), LineHistory.essence(rewrite.after())));
            if (newer != null) {
                Memory older = older(change, newer, history);
                byLine.put(
                        List.of(rewrite.file(), LineHistory.essence(rewrite.before())),
                        change.ours() ? MemoryIds.assign(List.of(older)).get(0) : older);
                // What Ghostlight itself replaced is in its own history, from which it can be purged.
                if (!change.ours()) {
                    earlier.add(older);
                }
            }
        }
        return earlier;
    }

    private static Memory older(LineHistory.Change change, Memory newer, LineHistory history) {
        String file = change.rewrite().file();
        String text = MARKER.matcher(change.rewrite().before()).replaceFirst("").strip();
        Dated time = history.timeOf(file, LineHistory.essence(text))
                .filter(change.time()::isAfter)
                .map(written -> new Dated(written, Dated.Basis.GIT))
                .orElse(null);
        Declared declared = new Declared(null, null, true, List.of(), newer.id(), null, null, null, null);
        return new Memory(
                Keys.of("m", file, text, change.time().toString()),
                text,
                newer.scope(),
                newer.form(),
                Standing.RETIRED,
                newer.place(),
                newer.context(),
                time,
                declared);
    }
}
