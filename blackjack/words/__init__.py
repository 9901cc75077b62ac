"""The words that the front ends and the lab share: small phrases, the table, and the rules."""
