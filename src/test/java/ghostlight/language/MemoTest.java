package ghostlight.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoTest {
    private final List<String> workedOut = new ArrayList<>();
    private final Memo<Boolean> memo = new Memo<>(2, workedOut::add);

    @Test
    void aFullMemoKeepsWhatIsStillAskedForAndLetsGoOfTheRest() {
        Stream.of("a", "b", "c", "a", "d", "a", "e", "a", "b").forEach(memo::of);

        assertThat(workedOut).containsExactly("a", "b", "c", "d", "e", "b");
    }

    @Test
    void withRoomMadeASecondPassWorksNothingOut() {
        List<String> texts = List.of("a", "b", "c", "d", "e", "f");
        memo.makeRoomFor(texts.size());

        texts.forEach(memo::of);
        texts.forEach(memo::of);

        assertThat(workedOut).isEqualTo(texts);
    }
}
