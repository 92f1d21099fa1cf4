#include "JibTags.h"

#include "Components/ActorComponent.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerState.h"
#include "GameplayTagAssetInterface.h"
#include "GameplayTagContainer.h"

static void AddOwnedTags(const UObject* Object, FGameplayTagContainer& Tags)
{
	if (const IGameplayTagAssetInterface* Owner = Cast<IGameplayTagAssetInterface>(Object))
	{
		// Some owners empty the container that they are given.
		FGameplayTagContainer Owned;
		Owner->GetOwnedGameplayTags(Owned);
		Tags.AppendTags(Owned);
	}
}

static FGameplayTagContainer GatherTags(const AActor* Actor)
{
	const APawn* Pawn = Cast<APawn>(Actor);
	const AActor* Holders[] = {Actor, Pawn ? Pawn->GetPlayerState() : nullptr};
	FGameplayTagContainer Tags;
	for (const AActor* Holder : Holders)
	{
		if (Holder)
		{
			AddOwnedTags(Holder, Tags);
			for (const UActorComponent* Component : Holder->GetComponents())
			{
				AddOwnedTags(Component, Tags);
			}
		}
	}
	return Tags;
}

int32 UJibTags::HashTags(AActor* Actor)
{
	uint32 Hash = 0;
	for (const FGameplayTag& Tag : GatherTags(Actor))
	{
		Hash = HashCombine(Hash, GetTypeHash(Tag));
	}
	return static_cast<int32>(Hash);
}

TArray<FString> UJibTags::ReadTags(AActor* Actor)
{
	TArray<FString> Names;
	for (const FGameplayTag& Tag : GatherTags(Actor))
	{
		Names.Add(Tag.ToString());
	}
	return Names;
}
