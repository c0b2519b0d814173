package ghostlight.slots.facts;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Link;
import ghostlight.model.Progress;
import ghostlight.slots.Inference;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class StatementCasesTest {
    private static final FactsEngine ENGINE = new FactsEngine();

    @ParameterizedTest
    @MethodSource("cases")
    void supersedesTheStaleMemoriesAndNoOthers(Cases.Case example) {
        Inference inference = ENGINE.infer(example.memories(), Instant.EPOCH, Progress.NONE);

        assertThat(example.supersededIn(inference)).as(example.title()).isEqualTo(example.stale());
    }

    /** No weight was fitted on the unread files, and no rule came from reading their errors. */
    @ParameterizedTest
    @CsvSource({"remarks.txt, 33, 3", "asides-unread.txt, 38, 5", "remarks-unread.txt, 30, 3"})
    void findsMostUpdatesThatAreToldInPassingAmongOtherTalk(String file, int found, int wronged) throws IOException {
        Cases.Pool chats = Cases.pooled(file);
        List<Link> links =
                ENGINE.infer(chats.memories(), Instant.EPOCH, Progress.NONE).links();

        assertThat(chats.foundBy(links)).isGreaterThanOrEqualTo(found);
        assertThat(chats.wrongedBy(links)).isLessThanOrEqualTo(wronged);
    }

    static List<Cases.Case> cases() throws IOException {
        List<Cases.Case> cases = new ArrayList<>();
        for (String file : List.of(
                "profile.txt",
                "profile-zh.txt",
                "tastes.txt",
                "tasks.txt",
                "figures.txt",
                "turns.txt",
                "habits.txt",
                "two-languages.txt",
                "wordings.txt")) {
            cases.addAll(Cases.in(file));
        }
        return cases;
    }
}
