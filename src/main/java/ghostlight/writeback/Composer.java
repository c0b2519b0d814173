package ghostlight.writeback;

import ghostlight.model.ClashException;
import ghostlight.model.ClashException.Side;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Suggestion;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one edit for each memory out of all the approved suggestions, or names two that clash. */
public final class Composer {

    private Composer() {}

    public static List<Edit> compose(List<Suggestion> suggestions) {
        Map<String, List<Side>> byMemory = new LinkedHashMap<>();
        for (Suggestion suggestion : suggestions) {
            for (Edit edit : suggestion.edits()) {
                byMemory.computeIfAbsent(edit.target().id(), id -> new ArrayList<>())
                        .add(new Side(suggestion, edit));
            }
        }
        return byMemory.values().stream()
                .map(same -> merge(same).orElseThrow(() -> clash(same)))
                .toList();
    }

    private static Optional<Edit> merge(List<Side> proposed) {
        List<Edit> edits = proposed.stream().map(Side::edit).toList();
        Memory target = edits.get(0).target();
        Edit.Action action = edits.get(0).action();
        if (edits.size() == 1) {
            return Optional.of(edits.get(0));
        }
        if (edits.stream()
                .anyMatch(
                        edit -> edit.action() != action || !edit.target().text().equals(target.text()))) {
            return Optional.empty();
        }
        String replacedBy = given(edits, Edit::replacedBy).findFirst().orElse(null);
        if (action == Edit.Action.RETIRE) {
            return Optional.of(Edit.retire(target, replacedBy));
        }

        List<String> texts = given(edits, Edit::newText).distinct().toList();
        Optional<String> merged = texts.size() == 1 ? Optional.of(texts.get(0)) : WordMerge.merge(target.text(), texts);
        String value = given(edits, Edit::newValue).findFirst().orElse(null);
        Instant asOf = given(edits, Edit::asOf).max(Comparator.naturalOrder()).orElse(null);
        return merged.map(text -> new Edit(action, target, text, value, asOf, replacedBy));
    }

    private static <T> Stream<T> given(List<Edit> edits, Function<Edit, @Nullable T> field) {
        return edits.stream().flatMap(edit -> Stream.ofNullable(field.apply(edit)));
    }

    private static GhostlightException clash(List<Side> proposed) {
        for (int later = 1; later < proposed.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if (merge(List.of(proposed.get(earlier), proposed.get(later))).isEmpty()) {
                    return clash(proposed.get(earlier), proposed.get(later));
                }
            }
        }
        return clash(proposed.get(0), proposed.get(proposed.size() - 1));
    }

    private static GhostlightException clash(Side one, Side other) {
        Memory target = one.edit().target();
        return new ClashException(
                Message.of("writeback.clash", target.place().toString(), target.text(), describe(one), describe(other)),
                one,
                other);
    }

    private static Message describe(Side proposed) {
        String id = proposed.suggestion().id();
        String text = proposed.edit().newText();
        return text == null
                ? Message.of("writeback.clash.retires", id)
                : Message.of("writeback.clash.rewrites", id, text);
    }
}
