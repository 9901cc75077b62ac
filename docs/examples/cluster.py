"""Spread a simulation over a Dask cluster. It needs: pip install distributed"""

from distributed import Client

from blackjack import simulate

if __name__ == "__main__":
    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None) as client:  # or a scheduler's address
        report = simulate(["basic", "dealer"], 50_000, seed=1, executor=client.get_executor())
    print(report.pairs[0].verdict, report.bots[0].mean)
