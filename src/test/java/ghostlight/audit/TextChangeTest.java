package ghostlight.audit;

import static ghostlight.testing.TestClaims.spanOf;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Memory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextChangeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', nullValues = "retired", textBlock = """
            Desk is by the door. Badge is blue.          # Desk is by the door    # Badge is blue.
            Desk is by the door. Badge is blue.          # Badge is blue          # Desk is by the door.
            Desk is by the door; badge is blue.          # badge is blue          # Desk is by the door.
            Desk is by the door; badge is blue. Be kind. # badge is blue          # Desk is by the door. Be kind.
            Roof is done, gutters pending, paint bought  # gutters pending        # Roof is done, paint bought
            Call the vet on Friday, and feed the cat     # Call the vet on Friday # feed the cat
            工位靠门，工牌是蓝色的。                        # 工牌是蓝色的            # 工位靠门。
            工位靠门，工牌是蓝色的。                        # 工位靠门                # 工牌是蓝色的。
            **Next:** order the hose                     # order the hose         # retired
            ⏳ order the hose.                            # order the hose         # retired
            Works at Norrin. See [[user-location]].      # Works at Norrin        # retired
            """)
    void removesAClauseWithItsPunctuation(String text, String clause, String expected) {
        Memory memory = standing("m", text);

        assertThat(TextChange.applyAll(List.of(TextChange.remove(memory, spanOf(memory, clause)))))
                .isEqualTo(expected);
    }

    @Test
    void removingEveryClauseRetiresTheMemory() {
        Memory memory = standing("m", "Roof is leaking; gutters pending.");

        assertThat(TextChange.applyAll(List.of(
                        TextChange.remove(memory, spanOf(memory, "Roof is leaking")),
                        TextChange.remove(memory, spanOf(memory, "gutters pending")))))
                .isNull();
    }

    @Test
    void rewordingsOfDifferentWordsBothApply() {
        Memory memory = standing("m", "Runs on port 70 with 2 workers");

        assertThat(TextChange.applyAll(List.of(
                        TextChange.reword(memory, "Runs on port 70 with 8 workers"),
                        TextChange.reword(memory, "Runs on port 9100 with 2 workers"))))
                .isEqualTo("Runs on port 9100 with 8 workers");
    }
}
