package ghostlight.store.mem0.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.store.TestSqlite;
import ghostlight.testing.Fixtures;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PickleTest {
    private static final int MUTATIONS = Integer.getInteger("fuzz", 400) * 25;

    /** Python's own pickles of one value, in protocols 3, 4 and 5. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "gAN9cQAoWAEAAABhcQFdcQIoWAcAAADpl6jwn5iAcQNoA2VYAQAAAG5xBF1xBShLB00sAUr7////igYAAAAAAP9HP9AAAAAAAABlWAEAAAB0cQaIToZxB1gBAAAAZHEIY2RhdGV0aW1lCmRhdGUKcQlDBAfqAQJxCoVxC1JxDHUu",
                "gASVZwAAAAAAAAB9lCiMAWGUXZQojAfpl6jwn5iAlGgDZYwBbpRdlChLB00sAUr7////igYAAAAAAP9HP9AAAAAAAABljAF0lIhOhpSMAWSUjAhkYXRldGltZZSMBGRhdGWUk5RDBAfqAQKUhZRSlHUu",
                "gAWVZwAAAAAAAAB9lCiMAWGUXZQojAfpl6jwn5iAlGgDZYwBbpRdlChLB00sAUr7////igYAAAAAAP9HP9AAAAAAAABljAF0lIhOhpSMAWSUjAhkYXRldGltZZSMBGRhdGWUk5RDBAfqAQKUhZRSlHUu"
            })
    void readsPlainDataAndPassesOverDates(String base64) {
        assertThat(Pickle.parse(Base64.getDecoder().decode(base64)))
                .hasToString(
                        "{\"a\":[\"门😀\",\"门😀\"],\"n\":[7,300,-5,-1099511627776,0.25],\"t\":[true,null],\"d\":null}");
    }

    @Test
    void aForeignClassIsNamedAndNeverCalled() {
        assertThatThrownBy(() -> parse("cbuiltins\nprint\n)R."))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        e -> assertThat(Messages.text(e.explanation(), Locale.ENGLISH))
                                .contains("builtins.print"));
    }

    @Test
    void aValueThatHoldsItselfOrDoublesWithoutEndIsRefused() {
        assertThatThrownBy(() -> parse("]q\0h\0a.")).hasMessage("store.pickle.overLimit");
        assertThatThrownBy(() -> parse("]q\0" + "h\0\u0086q\0".repeat(60) + "."))
                .hasMessage("store.pickle.overLimit");
    }

    @Test
    void damageEndsInAValueOrInWords() throws Exception {
        byte[] sound = HexFormat.of()
                .parseHex(TestSqlite.rows(
                                Fixtures.path("mem0-python/qdrant/collection/mem0/storage.sqlite"),
                                "SELECT hex(point) FROM points")
                        .get(0));
        int refused = 0;
        for (int seed = 0; seed < MUTATIONS; seed++) {
            Random random = new Random(seed);
            byte[] bytes = Arrays.copyOf(sound, seed % 10 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : sound[random.nextInt(sound.length)];
            }
            try {
                assertThat(Pickle.parse(bytes).toString()).as("seed %d", seed).isNotEmpty();
            } catch (GhostlightException e) {
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(0, MUTATIONS);
    }

    private static JsonNode parse(String bytes) {
        return Pickle.parse(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }
}
