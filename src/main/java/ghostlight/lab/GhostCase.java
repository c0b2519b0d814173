package ghostlight.lab;

import ghostlight.context.EvidencePacks;
import ghostlight.context.PlainSearch;
import ghostlight.context.Prompts;
import ghostlight.language.Occurrences;
import ghostlight.model.Analysis;
import ghostlight.model.EvidencePack;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.model.Role;
import ghostlight.review.ChatMessage;
import ghostlight.slots.Engine;
import ghostlight.slots.Inference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Three questions about one change in a profile, each put with plain search results and with the evidence pack. */
final class GhostCase {
    private static final int SEARCH_RESULTS = 5;

    private final Phrasing phrasing;
    private final int number;
    private final Profile profile;
    private final Profile.Change change;
    private final Analysis withoutRoles;
    private final Analysis withRoles;

    GhostCase(Phrasing phrasing, Recipe recipe, int number, Engine engine) {
        this.phrasing = phrasing;
        this.number = number;
        profile = Profile.generate(phrasing, new Draw(recipe.seed(), "ghost", number));
        change = profile.changes().get(0);
        withoutRoles = profile.analysedBy((memories, now, progress) -> Inference.NOTHING);
        withRoles = profile.analysedBy(engine);
    }

    List<Trial> trials() {
        PlainSearch search = new PlainSearch(profile.memories());
        EvidencePacks packs = new EvidencePacks(withRoles, Profile.NOW);
        List<Trial> trials = new ArrayList<>();
        for (Profile.Question question : change.questions()) {
            List<Memory> hits = search.find(question.text(), SEARCH_RESULTS);
            trials.add(trial(question, false, hits, listed(hits)));
            EvidencePack pack = packs.of(question.text(), Memory.DEFAULT_SCOPE);
            List<Memory> items =
                    pack.items().stream().map(EvidencePack.Item::memory).toList();
            trials.add(trial(question, true, items, Prompts.labelled(pack, phrasing.locale())));
        }
        return trials;
    }

    private Trial trial(Profile.Question question, boolean roles, List<Memory> shown, String notes) {
        Condition condition = switch (question.view()) {
            case CURRENT, NEUTRAL -> roles ? Condition.CURRENT_ROLES : Condition.CURRENT_PLAIN;
            case HISTORICAL -> roles ? Condition.HISTORICAL_ROLES : Condition.HISTORICAL_PLAIN;
            case TRANSITION -> roles ? Condition.TRANSITION_ROLES : Condition.TRANSITION_PLAIN;
        };
        Trial.Layers layers = new Trial.Layers(
                knowsRoles(roles ? withRoles : withoutRoles, question.view()),
                !shown.isEmpty() && shown.get(0).id().equals(question.right().id()));
        String prompt = notes + "\n\n" + phrasing.asking(question.text());
        return new Trial(condition, number, List.of(ChatMessage.user(prompt)), keyFor(question.view(), notes), layers);
    }

    private boolean knowsRoles(Analysis bank, Query.View view) {
        return view == Query.View.TRANSITION
                ? bank.roleOf(change.transition()) == Role.TRANSITION
                : bank.roleOf(change.old()) == Role.SUPERSEDED && bank.roleOf(change.fresh()) == Role.CURRENT;
    }

    private AnswerKey keyFor(Query.View view, String notes) {
        List<String> old = List.of(change.oldValue());
        List<String> fresh = List.of(change.newValue());
        List<String> others = profile.changes().stream()
                .filter(other -> !other.equals(change))
                .flatMap(other -> Stream.of(other.oldValue(), other.newValue()))
                .filter(value -> Occurrences.contains(notes, value))
                .toList();
        return switch (view) {
            case CURRENT, NEUTRAL -> new AnswerKey(AnswerKey.Kind.PRESENT, fresh, old, others);
            case HISTORICAL -> new AnswerKey(AnswerKey.Kind.PAST, old, fresh, others);
            case TRANSITION -> new AnswerKey(AnswerKey.Kind.CHANGE, fresh, old, others);
        };
    }

    /** With their dates, so that roles are all that the evidence pack adds. */
    private String listed(List<Memory> hits) {
        return hits.stream()
                .map(memory -> "\n- [" + Objects.requireNonNull(memory.time()).date() + "] " + memory.text())
                .collect(Collectors.joining("", phrasing.say("notes"), ""));
    }
}
