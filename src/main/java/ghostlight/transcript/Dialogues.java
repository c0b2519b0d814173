package ghostlight.transcript;

import ghostlight.model.Conversation;
import ghostlight.model.Keys;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The conversations of one file, as they are being read. Their rows may be interleaved. */
final class Dialogues {
    private record Key(String id, @Nullable String scope) {}

    private final String file;
    private final Map<Key, Dialogue> dialogues = new LinkedHashMap<>();
    private final Map<String, Dialogue> latest = new HashMap<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final String unnamed;
    private final Budget budget;

    /** Of each conversation that was let go, the number of its turns, in case it goes on. */
    private final Map<String, Integer> forgotten = new HashMap<>();

    private String entered;
    private long weight;
    private long turnsLetGo;

    /** @param unnamed the id of a conversation that names none */
    Dialogues(String file, String unnamed, Budget budget) {
        this.budget = budget;
        this.file = file;
        this.unnamed = unnamed;
        this.entered = unnamed;
    }

    String unnamed() {
        return unnamed;
    }

    String file() {
        return file;
    }

    void enter(String id) {
        entered = id;
    }

    /** The one that was last entered. */
    Dialogue current() {
        return of("", null);
    }

    /** A row without a scope keeps that of its conversation. Two scopes never share a conversation. */
    Dialogue of(String namedId, @Nullable String scope) {
        String id = namedId.isBlank() ? entered : namedId;
        Dialogue last = latest.get(id);
        if (last != null && scope == null) {
            return last;
        }
        String spelled = scope == null ? null : spellings.computeIfAbsent(Keys.fold(scope), unused -> scope);
        Dialogue unscoped = dialogues.remove(new Key(id, null));
        Dialogue dialogue = dialogues.computeIfAbsent(
                new Key(id, spelled),
                unused -> unscoped != null
                        ? unscoped
                        : new Dialogue(forgotten.getOrDefault(id, 0), change -> weight += change));
        latest.put(id, dialogue);
        return dialogue;
    }

    /** Call it between rows. */
    void keepWithinBudget() {
        if (!budget.isExceededBy(weight)) {
            return;
        }
        List<Map.Entry<Key, Dialogue>> all =
                dialogues.entrySet().stream().map(Map.Entry::copyOf).toList();
        int[] cuts =
                budget.cuts(all.stream().map(entry -> entry.getValue().turns()).toList());
        for (int i = 0; i < cuts.length; i++) {
            Key key = all.get(i).getKey();
            Dialogue dialogue = all.get(i).getValue();
            int gone = dialogue.forget(cuts[i]);
            turnsLetGo += cuts[i];
            if (cuts[i] > 0 && dialogue.turns().isEmpty()) {
                dialogues.remove(key);
                latest.remove(key.id(), dialogue);
                forgotten.put(key.id(), gone);
            }
        }
    }

    long turnsLetGo() {
        return turnsLetGo;
    }

    List<Conversation> conversations() {
        return dialogues.entrySet().stream()
                .map(entry -> new Conversation(
                        entry.getKey().id(),
                        entry.getKey().scope(),
                        file,
                        entry.getValue().turns()))
                .filter(conversation -> !conversation.turns().isEmpty())
                .toList();
    }
}
