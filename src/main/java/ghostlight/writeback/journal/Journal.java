package ghostlight.writeback.journal;

import ghostlight.model.Keys;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that recovery needs to know. It is written once, before any file is touched. */
record Journal(Instant time, List<Step> steps, String checksum) {
    Journal {
        Objects.requireNonNull(time);
        steps = List.copyOf(steps);
        if (!checksumOf(steps).equals(checksum)) {
            throw new IllegalArgumentException("The checksum does not match");
        }
    }

    static Journal of(Instant time, List<Step> steps) {
        return new Journal(time, steps, checksumOf(steps));
    }

    private static String checksumOf(List<Step> steps) {
        return Keys.of(
                "",
                steps.stream()
                        .flatMap(step -> Stream.of(
                                step.path(),
                                words(step.before()),
                                words(step.after()),
                                step.linesRemoved().toString()))
                        .toList());
    }

    private static String words(@Nullable Fingerprint fingerprint) {
        return fingerprint == null ? "" : fingerprint.length() + ":" + fingerprint.sha256();
    }
}
