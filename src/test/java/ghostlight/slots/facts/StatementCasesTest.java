package ghostlight.slots.facts;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Link;
import ghostlight.model.Progress;
import ghostlight.slots.Inference;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatementCasesTest {
    private static final FactsEngine ENGINE = new FactsEngine();

    @ParameterizedTest
    @MethodSource("cases")
    void supersedesTheStaleMemoriesAndNoOthers(Cases.Case example) {
        Inference inference = ENGINE.infer(example.memories(), Instant.EPOCH, Progress.NONE);

        assertThat(example.supersededIn(inference)).as(example.title()).isEqualTo(example.stale());
    }

    @Test
    void findsMostUpdatesThatAreToldInPassingAmongOtherTalk() throws IOException {
        Cases.Pool chats = Cases.pooled("chats-sessions.txt");

        List<Link> links =
                ENGINE.infer(chats.memories(), Instant.EPOCH, Progress.NONE).links();

        assertThat(chats.foundBy(links)).isGreaterThanOrEqualTo(18);
        assertThat(chats.wrongedBy(links)).isLessThanOrEqualTo(2);
    }

    @Test
    void alsoInChatsThatNoWeightWasFittedOn() throws IOException {
        Cases.Pool chats = Cases.pooled("asides-unread.txt");
        List<Link> links =
                ENGINE.infer(chats.memories(), Instant.EPOCH, Progress.NONE).links();

        assertThat(chats.foundBy(links)).isGreaterThanOrEqualTo(34);
        assertThat(chats.wrongedBy(links)).isLessThanOrEqualTo(5);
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
                "wordings.txt")) {
            cases.addAll(Cases.in(file));
        }
        return cases;
    }
}
