package ghostlight.lab;

import ghostlight.model.Message;

/** A family of generated cases, each after one piece of research. */
public enum Suite {
    BINDING("lab.suite.binding"),
    TRUST("lab.suite.trust"),
    GHOST("lab.suite.ghost");

    private final String titleKey;

    Suite(String titleKey) {
        this.titleKey = titleKey;
    }

    public Message title() {
        return Message.of(titleKey);
    }
}
