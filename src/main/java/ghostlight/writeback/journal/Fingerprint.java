package ghostlight.writeback.journal;

import ghostlight.model.Keys;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;

/** Enough to know some bytes again, even with more written after them. */
public record Fingerprint(int length, String sha256) {
    public Fingerprint {
        Objects.requireNonNull(sha256);
        Objects.checkIndex(length, Integer.MAX_VALUE);
    }

    public static Fingerprint of(byte[] bytes) {
        return new Fingerprint(bytes.length, HexFormat.of().formatHex(Keys.sha256(bytes)));
    }

    public boolean is(byte[] bytes) {
        return bytes.length == length && begins(bytes);
    }

    boolean begins(byte[] bytes) {
        return bytes.length >= length && equals(of(Arrays.copyOf(bytes, length)));
    }
}
