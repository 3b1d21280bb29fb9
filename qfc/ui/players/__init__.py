"""The players' side of the table: the TV, the curtain over the secrets, and the phones."""
