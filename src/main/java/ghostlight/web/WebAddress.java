package ghostlight.web;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** Addresses of servers, as people type them. */
public final class WebAddress {
    private static final Pattern LOOPBACK =
            Pattern.compile("localhost|127(?:\\.\\d{1,3}){3}|\\[::1]", Pattern.CASE_INSENSITIVE);
    private static final int MAX_PORT = 65_535;

    private WebAddress() {}

    /** Without a trailing slash. The address is not echoed in the error: it may hold a password. */
    public static URI parse(String typed) {
        String text = typed.strip().replaceFirst("/{1,9}$", "");
        try {
            URI address = new URI(text);
            if (address.getRawUserInfo() != null || address.getRawQuery() != null) {
                throw new GhostlightException(Message.of("models.addressHoldsMore"));
            }
            if (isWeb(address) && address.getRawFragment() == null) {
                return address;
            }
        } catch (URISyntaxException e) {
            throw new GhostlightException(Message.of("models.badAddress", text));
        }
        throw new GhostlightException(Message.of("models.badAddress", text));
    }

    public static boolean isThisComputer(URI address) {
        return LOOPBACK.matcher(address.getHost()).matches();
    }

    static boolean isWeb(URI address) {
        boolean scheme = "http".equalsIgnoreCase(address.getScheme()) || "https".equalsIgnoreCase(address.getScheme());
        return scheme && address.getHost() != null && address.getPort() <= MAX_PORT;
    }
}
