package ghostlight.store.hermes;

import ghostlight.store.StoreFiles;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many characters Hermes allows each file: its defaults, or what {@code config.yaml} beside the folder says. */
final class HermesLimits {
    private static final int PEEK_BYTES = 1 << 18;
    private static final int NOTES = 2_200;
    private static final int PROFILE = 1_375;

    private HermesLimits() {}

    static int of(Path folder, String file) {
        boolean profile = file.equals(HermesStore.PROFILE);
        Matcher setting = Pattern.compile("(?m)^ +" + (profile ? "user" : "memory") + "_char_limit: *(\\d{1,9})\\b")
                .matcher(StoreFiles.peek(folder.resolveSibling("config.yaml"), PEEK_BYTES));
        if (setting.find()) {
            return Integer.parseInt(setting.group(1));
        }
        return profile ? PROFILE : NOTES;
    }
}
