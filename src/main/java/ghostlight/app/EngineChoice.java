package ghostlight.app;

import java.util.Locale;

/** The engines that a person can choose from. */
public enum EngineChoice {
    BUILTIN,
    MODEL,
    LLM;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
