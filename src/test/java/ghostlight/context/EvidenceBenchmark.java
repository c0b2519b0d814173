package ghostlight.context;

import ghostlight.lab.Draw;
import ghostlight.lab.Phrasing;
import ghostlight.lab.Phrasings;
import ghostlight.lab.Profile;
import ghostlight.model.EvidencePack;
import ghostlight.model.Memory;
import ghostlight.model.Query;
import ghostlight.slots.facts.FactsEngine;
import ghostlight.slots.notes.NotesEngine;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How often the right record leads the evidence pack, and a plain search, on generated ghost-memory profiles. Arguments,
 * after the folder that every benchmark gets: the wording ({@code held-out}, {@code lab} or {@code practice}) and the
 * number of profiles for each language.
 */
public final class EvidenceBenchmark {
    private static final long SEED = 1;
    private static final int PROFILES = 10;
    private static final String HELD_OUT = "held-out";

    record Score(int questions, int pack, int search) {
        Score plus(Score other) {
            return new Score(questions + other.questions, pack + other.pack, search + other.search);
        }
    }

    private EvidenceBenchmark() {}

    public static void main(String[] arguments) {
        String wording = arguments.length > 1 ? arguments[1] : HELD_OUT;
        int profiles = arguments.length > 2 ? Integer.parseInt(arguments[2]) : PROFILES;
        for (Locale language : List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE)) {
            Map<Query.View, Score> scores = score(
                    phrasing(wording, language),
                    profiles,
                    wording.equals(HELD_OUT) ? unused -> {} : System.out::println);
            scores.forEach((view, score) -> print(language + " " + view, score));
            print(
                    language + " all",
                    scores.values().stream().reduce(Score::plus).orElseThrow());
        }
    }

    /** {@code misses} hears of each question that another record led. Never look at those of the held-out wording. */
    static Map<Query.View, Score> score(Phrasing phrasing, int profiles, Consumer<String> misses) {
        Map<Query.View, Score> scores = new EnumMap<>(Query.View.class);
        for (int i = 0; i < profiles; i++) {
            Profile profile = Profile.generate(phrasing, new Draw(SEED, "ghost", i));
            EvidencePacks packs =
                    new EvidencePacks(profile.analysedBy(new NotesEngine().plus(new FactsEngine())), Profile.NOW);
            for (Profile.Change change : profile.changes()) {
                for (Profile.Question question : change.questions()) {
                    EvidencePack pack = packs.of(question.text(), Memory.DEFAULT_SCOPE);
                    List<Memory> lead = pack.items().stream()
                            .limit(1)
                            .map(EvidencePack.Item::memory)
                            .toList();
                    List<Memory> hit = packs.searchOf(Memory.DEFAULT_SCOPE).find(question.text(), 1);
                    scores.merge(
                            question.view(),
                            new Score(
                                    1,
                                    Collections.frequency(lead, question.right()),
                                    Collections.frequency(hit, question.right())),
                            Score::plus);
                    if (!lead.contains(question.right())) {
                        misses.accept("%s [%s] %s, not %s"
                                .formatted(
                                        question.text(),
                                        pack.view(),
                                        lead.stream().map(Memory::text).toList(),
                                        question.right().text()));
                    }
                }
            }
        }
        return scores;
    }

    private static Phrasing phrasing(String wording, Locale language) {
        return switch (wording) {
            case HELD_OUT -> Phrasings.heldOut(language);
            case "practice" -> Phrasings.practice(language);
            default -> Phrasing.of(language);
        };
    }

    private static void print(String name, Score score) {
        System.out.printf(
                "%-18s %5d questions, evidence pack %5.1f%%, plain search %5.1f%%%n",
                name,
                score.questions(),
                100.0 * score.pack() / score.questions(),
                100.0 * score.search() / score.questions());
    }
}
