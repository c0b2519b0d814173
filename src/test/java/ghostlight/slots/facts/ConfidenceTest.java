package ghostlight.slots.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ghostlight.model.Link;
import ghostlight.model.Progress;
import ghostlight.slots.Engine;
import ghostlight.slots.notes.NotesEngine;
import ghostlight.testing.Fixtures;
import ghostlight.testing.TestMemories;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ConfidenceTest {
    private static final Instant NOW = Instant.parse("2026-12-01T00:00:00Z");

    @Test
    void linksBetweenFactsAreRightAboutAsOftenAsTheySay() throws IOException {
        Reliability reliability = new Reliability();
        invented().forEach(scope -> reliability.add(scope, links(new FactsEngine(), scope)));

        assertThat(reliability.bands()).allSatisfy(band -> {
            assertThat(band.links()).isGreaterThanOrEqualTo(15);
            assertThat(band.right()).isCloseTo(band.confidence(), within(band.margin()));
        });
    }

    @Test
    void soAreThoseInCasesThatNoWeightWasFittedOn() throws IOException {
        Reliability reliability = new Reliability();
        for (String file : FitFacts.UNREAD) {
            LabelledScope.cases(file).forEach(scope -> reliability.add(scope, links(new FactsEngine(), scope)));
        }

        Reliability.Band all = reliability.all();
        assertThat(all.links()).isGreaterThanOrEqualTo(30);
        assertThat(all.right()).isCloseTo(all.confidence(), within(all.margin()));
    }

    @Test
    void wordsOfChangeMakeALinkSurerThanALaterDateAlone() {
        assertThat(confidenceOf("I work at Pellam.", "I now work at Northgate."))
                .isGreaterThan(0.9);
        assertThat(confidenceOf("I work at Pellam.", "I work at Northgate.")).isBetween(0.5, 0.9);
    }

    /** Too few of these links are labelled to fit odds to, so each reason has one confidence. */
    @Test
    void theFixedConfidencesOfPlainFormsInNotesDoNotOverstate() throws IOException {
        List<LabelledScope> scopes = new ArrayList<>(LabelledScope.allIn(Fixtures.path("cases")));
        scopes.addAll(invented());
        Map<String, Reliability> byReason = new TreeMap<>();
        for (LabelledScope scope : scopes) {
            for (Link link : links(new NotesEngine(), scope)) {
                byReason.computeIfAbsent(link.reason().key(), unused -> new Reliability())
                        .add(scope, List.of(link));
            }
        }

        for (String reason :
                List.of("notes.changed", "notes.later", "notes.namesFormer", "notes.label", "notes.stamp")) {
            Reliability.Band band = byReason.get(reason).all();

            assertThat(band.right()).as("%s: %s", reason, band).isGreaterThanOrEqualTo(band.confidence() - 0.05);
        }
    }

    private static List<LabelledScope> invented() throws IOException {
        List<LabelledScope> scopes = new ArrayList<>();
        for (List<String> files : List.of(FitFacts.CHATS, FitFacts.STATEMENTS)) {
            for (String file : files) {
                scopes.addAll(LabelledScope.cases(file));
            }
        }
        return scopes;
    }

    private static List<Link> links(Engine engine, LabelledScope scope) {
        return engine.infer(scope.memories(), NOW, Progress.NONE).links();
    }

    private static double confidenceOf(String older, String newer) {
        return new FactsEngine()
                .infer(
                        List.of(
                                TestMemories.record("a", older, "2026-01-01"),
                                TestMemories.record("b", newer, "2026-02-01")),
                        NOW,
                        Progress.NONE)
                .links()
                .get(0)
                .confidence();
    }
}
