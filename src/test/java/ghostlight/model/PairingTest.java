package ghostlight.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;
import org.junit.jupiter.api.Test;

class PairingTest {
    @Property(seed = "1")
    boolean eachMemoryFindsItsEarlierSelfWhereverItStood(
            @ForAll @Size(max = 6) @UniqueElements List<@IntRange(max = 7) Integer> earlier,
            @ForAll @Size(max = 6) @UniqueElements List<@IntRange(max = 7) Integer> now) {
        Pairing pairing = new Pairing(memories(earlier), memories(now));

        return IntStream.range(0, now.size())
                        .allMatch(at -> pairing.earlierPosition(at) == earlier.indexOf(now.get(at)))
                && pairing.outgoing()
                        .mapToObj(earlier::get)
                        .toList()
                        .equals(earlier.stream().filter(id -> !now.contains(id)).toList());
    }

    @Test
    void anEditedMemoryGoesAndComes() {
        Pairing pairing =
                new Pairing(memories(List.of(1, 2)), List.of(memory(1, "Text 1", 5), memory(2, "Other words", 6)));

        assertThat(pairing.outgoing()).containsExactly(1);
        assertThat(pairing.incoming()).containsExactly(1);
    }

    @Test
    void aReusedMemoryStandsOnItsNewLine() {
        List<Memory> earlier = memories(List.of(1, 2));
        List<Memory> now = memories(List.of(1, 3, 2));

        assertThat(Pairing.reusing(earlier, now)).isEqualTo(now).first().isSameAs(earlier.get(0));
    }

    private static List<Memory> memories(List<Integer> ids) {
        return ids.stream()
                .map(id -> memory(id, "Text " + id, ids.indexOf(id) + 1))
                .toList();
    }

    private static Memory memory(int id, String text, int line) {
        return new Memory(
                "m" + id,
                text,
                Memory.DEFAULT_SCOPE,
                Form.ITEM,
                Standing.STORED,
                new Place("MEMORY.md", line, line),
                Context.NONE,
                null,
                Declared.NOTHING);
    }
}
